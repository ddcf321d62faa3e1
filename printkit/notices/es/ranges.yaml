# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/ranges.yaml.
zero_step: El intervalo «{range}» no termina nunca. Dale un paso distinto de 0.
