# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/punctuation.yaml.
quoted: «{text}»
after_subject: ": "
