description: The words of the Quarters lesson.
part: lesson

words: !say quarters_lesson
