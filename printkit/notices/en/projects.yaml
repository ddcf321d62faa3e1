# A project's folder and its project.yaml.
not_a_project: "{folder} is not a project: it has no {file}. A project is made in the app, or with `save`."
newer_format: This project has format {format}, from a newer printkit. Upgrade printkit to open it.
exists: "{folder} is a project already. Edit its project.yaml, or save to another folder."
file_in_the_way: "{file} is there already, with other content. Save the project to another folder."
saved: "Saved the project {folder}. Make it again with 'printkit make', or import it in the app."
