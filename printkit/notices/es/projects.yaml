# Traducido por un modelo de lenguaje. Las explicaciones están en ../en/projects.yaml.
not_a_project: "{folder} no es un proyecto: no contiene {file}. Los proyectos se crean en la aplicación o con `save`."
newer_format: Este proyecto tiene el formato {format}, de un printkit más reciente. Actualiza printkit para abrirlo.
exists: "{folder} ya es un proyecto. Edita su project.yaml o guarda en otra carpeta."
file_in_the_way: "{file} ya existe, con otro contenido. Guarda el proyecto en otra carpeta."
saved: Se ha guardado el proyecto {folder}. Vuelve a crearlo con «printkit make» o impórtalo en la aplicación.
