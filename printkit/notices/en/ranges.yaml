# Ranges of numbers, such as 1-50.
zero_step: The range '{range}' never ends. Give it a step other than 0.
