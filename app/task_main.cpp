// One task of a study's Slurm job array. It starts in the project's folder.
#include "core/base/language.h"
#include "core/workflow/cluster_task.h"

#include <iostream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        bogie::useLanguage(bogie::requestedLanguage());
        qputenv("BOGIESCOPE_THREADS", qgetenv("SLURM_CPUS_PER_TASK"));
        return bogie::serveClusterTask(bogie::Project::open("."), qEnvironmentVariable("SLURM_JOB_NAME"),
                                       qEnvironmentVariableIntValue("SLURM_ARRAY_TASK_ID"))
                   ? 0
                   : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
