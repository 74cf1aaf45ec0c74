bogie_folder(signal USES base)
