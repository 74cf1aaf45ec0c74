bogie_folder(jobs USES base)
