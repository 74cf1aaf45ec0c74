#include "core/workflow/cluster_task.h"

#include "core/workflow/cluster_job.h"
#include "core/workflow/execution.h"
#include "core/workflow/study_runner.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace bogie {

bool serveClusterTask(const Project& project, const QString& jobName, int taskNumber) {
    const ClusterJob job{project, jobName.mid(ClusterJob::prefix().size())};
    const QJsonObject order = readStoredJson(job.orderFile());
    const Study study = project.study(order["study"].toString());
    const Execution execution = Execution::fromJson(order["execution"].toObject());
    // A node's GPUs are other people's unless the job asked for one, and then it must not idle unnoticed.
    const QString device =
        execution.device != "auto" ? execution.device : (execution.slurm.gpus.isEmpty() ? "cpu" : "cuda");
    const QStringList ids = jsonStrings(order["runs"]);
    bool allFinished = true;
    for (qsizetype index = taskNumber; index < ids.size(); index += std::max(order["tasks"].toInt(), 1)) {
        const auto run = std::ranges::find(study.runs, ids[index], &Run::id);
        if (run == study.runs.end())
            throw Error(Tr::tr("the stored study is damaged"));
        RunNews news;
        QDeadlineTimer quiet;
        const StudyObserver observer{[&](const Run&, double loss) { news.losses.push_back(loss); },
                                     {},
                                     [&](const Run&, const QString& reason) { news.failure = reason; }};
        const Task task{{}, [&](double progress, const QString&) {
                            if (!quiet.hasExpired() || !news.failure.isEmpty())
                                return;
                            news.progress = progress;
                            news.save(job.newsFile(*run));
                            quiet.setRemainingTime(1000);
                        }};
        try {
            trainHere(project, study, {{*run}, device, 0, order["cores"].toInt()}, observer, task);
        } catch (const Error& error) {
            news.failure = messageOf(error);
        }
        news.save(job.newsFile(*run));
        allFinished = allFinished && news.failure.isEmpty();
    }
    return allFinished;
}

} // namespace bogie
