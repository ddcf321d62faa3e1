description: The words of the CrossCards lessons.
part: lesson

words: !say crosscards_lesson
