bogie_folder(report USES workflow PRIVATE PkgConfig::xlsxwriter)
