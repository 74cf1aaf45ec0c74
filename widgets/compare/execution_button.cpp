#include "widgets/compare/execution_button.h"

#include "widgets/common/controls.h"

#include <QLineEdit>
#include <QSettings>

namespace bogie {

namespace {
QStringList executorTitles() {
    return {Tr::tr("This machine"), Tr::tr("A Slurm cluster")};
}

QStringList deviceTitles() {
    return {Tr::tr("GPU if there is one"), Tr::tr("Processor"), "GPU (CUDA)"};
}
} // namespace

ExecutionButton::ExecutionButton() {
    setObjectName("execution");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(Tr::tr("Where to train"));
    connect(this, &QPushButton::clicked, this, &ExecutionButton::edit);
    showChoice();
}

Execution ExecutionButton::chosen() {
    return Execution::fromJson(QJsonObject::fromVariantMap(QSettings().value("execution").toMap()));
}

void ExecutionButton::showChoice() {
    setText(executorTitles().value(Execution::executors().indexOf(chosen().executor)) + " · " +
            deviceTitles().value(Execution::devices().indexOf(chosen().device)) + "…");
}

void ExecutionButton::edit() {
    const Execution before = chosen();
    auto* form = new QFormLayout;
    QComboBox* executor = comboBox("executor", executorTitles());
    QComboBox* device = comboBox("device", deviceTitles());
    addRow(form, Tr::tr("Run on"), executor,
           Tr::tr("A cluster must see the project and this program under the same paths."));
    addRow(form, Tr::tr("Device"), device);
    const auto addField = [&](const QString& name, const QString& label, const QString& value,
                              const QString& example) {
        auto* field = new QLineEdit(value);
        field->setObjectName(name);
        field->setPlaceholderText(example.isEmpty() ? QString() : Tr::tr("such as %1").arg(example));
        addRow(form, label, field, Tr::tr("For each task. An empty field takes the default."));
        return field;
    };
    QLineEdit* partition = addField("partition", Tr::tr("Partition"), before.slurm.partition, {});
    QLineEdit* account = addField("account", Tr::tr("Account"), before.slurm.account, {});
    QLineEdit* gpus = addField("gpus", Tr::tr("GPUs"), before.slurm.gpus, "a100:1");
    QLineEdit* memory = addField("memory", Tr::tr("Memory"), before.slurm.memory, "8G");
    QLineEdit* time = addField("timeLimit", Tr::tr("Time limit"), before.slurm.time, "1:30:00");
    QDoubleSpinBox* tasks =
        numberBox("mostTasks", {0, 1e6, 10, 0, {}, Tr::tr("auto")}, before.slurm.mostTasks);
    addRow(form, Tr::tr("Most tasks"), tasks, Tr::tr("With more runs than tasks, each task takes several."));
    const auto enableSlurm = [=] {
        for (QWidget* field : QList<QWidget*>{partition, account, gpus, memory, time, tasks})
            field->setEnabled(executor->currentIndex() == 1);
    };
    connect(executor, &QComboBox::currentIndexChanged, executor, enableSlurm);
    executor->setCurrentIndex(before.onCluster() ? 1 : 0);
    device->setCurrentIndex(static_cast<int>(Execution::devices().indexOf(before.device)));
    enableSlurm();
    openFormDialog(this, toolTip(), form, [=, this] {
        const Execution after{Execution::devices().value(device->currentIndex()),
                              Execution::executors().value(executor->currentIndex()),
                              {partition->text().trimmed(), account->text().trimmed(), gpus->text().trimmed(),
                               memory->text().trimmed(), time->text().trimmed(),
                               static_cast<int>(tasks->value())}};
        after.check();
        QSettings().setValue("execution", after.toJson().toVariantMap());
        showChoice();
    });
}

} // namespace bogie
