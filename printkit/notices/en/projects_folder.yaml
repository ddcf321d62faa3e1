# The folder that holds all the projects.
not_a_folder: "{path} cannot be a folder of projects, since a file is in its place. Choose another."
failed: "printkit could not use the folder {folder}: {reason}."
not_found: There is no project called “{name:.130}”. It may have been moved or renamed outside printkit.
deleted: The project “{name}” has been deleted. You can restore it on the first screen.
not_deleted: That project has already been restored, or deleted for good.
name_taken: Another project is called “{name}”. Choose a different name.
