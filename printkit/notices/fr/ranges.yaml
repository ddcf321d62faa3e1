# Traduit par un modèle de langage. Les explications sont dans ../en/ranges.yaml.
zero_step: La plage « {range} » ne finit jamais. Donnez-lui un pas autre que 0.
