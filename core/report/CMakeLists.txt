bogie_folder(report USES workflow)
