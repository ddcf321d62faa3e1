description: The words of the Cardoku lessons.
part: lesson

words: !say cardoku_lesson
