bogie_folder(workflow USES project jobs machine)
