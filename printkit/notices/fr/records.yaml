# Traduit par un modèle de langage. Les explications sont dans ../en/records.yaml.
damaged: >-
  La progression enregistrée dans {file} est endommagée, ou vient d’un printkit plus récent : elle reste telle
  quelle. Pour repartir de zéro, déplacez ce fichier.
unreadable: "Impossible de lire la progression enregistrée dans {file} : {reason}."
bad_key: « {key:.80} » ne peut pas être la clé d’une progression enregistrée.
bad_content: printkit ne peut pas conserver la progression sous cette forme.
