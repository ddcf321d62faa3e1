description: The words that the lessons of all puzzles share, and those of a walkthrough.
part: lesson

words: !say lesson
