#include "widgets/common/controls.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QWheelEvent>

namespace bogie {

namespace {
/// Scrolling a form must not change the values that pass under the pointer.
template <typename Control>
class WheelOnlyWithFocus : public Control {
public:
    WheelOnlyWithFocus() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        this->hasFocus() ? Control::wheelEvent(event) : event->ignore();
    }
};
} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setText(text);
    return label;
}

void showAsProblem(QLabel* label, const QString& message) {
    label->setStyleSheet("color: #d9483b");
    label->setText(message.left(1).toUpper() + message.mid(1) + (message.endsWith('.') ? "" : "."));
    label->show();
}

void showAsNote(QLabel* label, const QString& text) {
    label->setStyleSheet({});
    label->setText(text);
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QPushButton* button(const QString& name, const QString& text, const std::function<void()>& clicked) {
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, clicked);
    return made;
}

QCheckBox* checkBox(const QString& name, const QString& text, const QString& tip) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(plainTip(tip));
    return box;
}

QComboBox* comboBox(const QString& name, const QStringList& items) {
    auto* box = new WheelOnlyWithFocus<QComboBox>;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->addItems(items);
    box->setAccessibleName(items.join(", ")); // Until a label gives it a better one.
    return box;
}

QDoubleSpinBox* numberBox(const QString& name, const NumberRange& range, double value) {
    auto* box = new WheelOnlyWithFocus<QDoubleSpinBox>;
    box->setObjectName(name);
    box->setDecimals(range.decimals);
    box->setRange(range.low, range.high);
    box->setSingleStep(range.step);
    box->setSuffix(range.suffix.isEmpty() ? QString() : ' ' + range.suffix);
    box->setSpecialValueText(range.lowestMeans);
    box->setKeyboardTracking(false);
    box->setMinimumWidth(60);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setValue(value);
    return box;
}

QWidget* sideBySide(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget, 1);
    return row;
}

void addHeading(QFormLayout* form, const QString& text) {
    auto* heading = new QLabel(text);
    heading->setStyleSheet("font-weight: bold");
    heading->setContentsMargins(0, form->rowCount() > 0 ? 8 : 0, 0, 0);
    form->addRow(heading);
}

void addRow(QFormLayout* form, const QString& label, QWidget* field, const QString& tip) {
    form->addRow(label, field);
    field->setAccessibleName(label);
    for (QWidget* part : field->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!part->inherits("QAbstractButton"))
            part->setAccessibleName(label);
    field->setToolTip(plainTip(tip));
    form->labelForField(field)->setToolTip(plainTip(tip));
}

namespace {
/// Widens for a form that needs it, as one in another language may.
class FormArea : public QScrollArea {
    bool viewportEvent(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
            setFixedWidth(std::max(width(), widget()->minimumSizeHint().width() +
                                                verticalScrollBar()->sizeHint().width()));
        return QScrollArea::viewportEvent(event);
    }
};
} // namespace

QWidget* scrollingForm(QFormLayout* form, int width) {
    auto* content = new QWidget;
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    content->setLayout(form);
    auto* area = new FormArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedWidth(width * area->fontMetrics().height() / 15);
    return area;
}

void onAnyChange(QWidget* parent, QObject* context, const std::function<void()>& changed) {
    for (auto* box : parent->findChildren<QDoubleSpinBox*>())
        QObject::connect(box, &QDoubleSpinBox::valueChanged, context, changed);
    for (auto* box : parent->findChildren<QCheckBox*>())
        QObject::connect(box, &QCheckBox::toggled, context, changed);
    for (auto* box : parent->findChildren<QComboBox*>())
        QObject::connect(box, &QComboBox::currentIndexChanged, context, changed);
    for (auto* list : parent->findChildren<CheckList*>())
        QObject::connect(list, &CheckList::ticksChanged, context, changed);
    for (auto* edit : parent->findChildren<QLineEdit*>())
        if (qobject_cast<QAbstractSpinBox*>(edit->parent()) == nullptr)
            QObject::connect(edit, &QLineEdit::textChanged, context, changed);
}

QDialog* openFormDialog(QWidget* parent, const QString& title, QFormLayout* form,
                        const std::function<void()>& accept) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(440);
    QLabel* problem = plainLabel();
    problem->setObjectName("dialogProblem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(problem);
    form->addRow(buttons);
    dialog->setLayout(form);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        try {
            accept();
            dialog->accept();
        } catch (const Error& error) {
            showAsProblem(problem, messageOf(error));
        }
    });
    dialog->open();
    return dialog;
}

QString askSavePath(QWidget* parent, const QString& suggestion, const QStringList& filters) {
    static const QRegularExpression unsafe(R"([^\w@%+-]+)", QRegularExpression::UseUnicodePropertiesOption);
    QFileDialog dialog(parent, Tr::tr("Save as"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useFilter = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1, 1).remove(')').trimmed());
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useFilter);
    useFilter(filters.first());
    dialog.selectFile(suggestion.left(80).replace(unsafe, "-"));
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

CheckList::CheckList(const QString& name) {
    setObjectName(name);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListWidget::itemChanged, this, &CheckList::ticksChanged);
}

void CheckList::setChoices(const QStringList& keys, const QStringList& ticked, const QStringList& titles) {
    const QSignalBlocker quiet(this);
    clear();
    for (qsizetype index = 0; index < keys.size(); ++index) {
        auto* choice = new QListWidgetItem(
            titles.value(index, keys[index].isEmpty() ? Tr::tr("(none)") : keys[index]), this);
        choice->setData(Qt::UserRole, keys[index]);
        choice->setCheckState(ticked.contains(keys[index]) ? Qt::Checked : Qt::Unchecked);
    }
    fitHeight();
}

QStringList CheckList::ticked() const {
    QStringList keys;
    for (int row = 0; row < count(); ++row)
        if (item(row)->checkState() == Qt::Checked)
            keys << item(row)->data(Qt::UserRole).toString();
    return keys;
}

void CheckList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

/// The whole item toggles, as a check box's label does.
void CheckList::mousePressEvent(QMouseEvent* event) {
    if (QListWidgetItem* choice = itemAt(event->pos()))
        choice->setCheckState(choice->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
}

void CheckList::fitHeight() {
    doItemsLayout();
    const int needed = count() == 0 ? 0 : rectForIndex(model()->index(count() - 1, 0)).bottom() + 3;
    const int most = 14 * fontMetrics().height();
    setVerticalScrollBarPolicy(needed > most ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(needed, most));
}

} // namespace bogie
