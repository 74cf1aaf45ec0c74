bogie_folder(diagnosis USES machine)
