# Traduit par un modèle de langage. Les explications sont dans ../en/punctuation.yaml.
quoted: « {text} »
after_subject: " : "
