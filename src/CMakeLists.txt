glassbox_folders(assignments probe trace solver games lesson check report ui app)
