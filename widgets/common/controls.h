#pragma once

#include "core/base/error.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <functional>

/// Small makers that keep the pages short. A name is the object name, by which tests find a control.
namespace bogie {

/// Wraps, can be copied from, and never reads users' text as markup.
QLabel* plainLabel(const QString& text = {});
/// As a sentence, in the colour of a problem.
void showAsProblem(QLabel* label, const QString& message);
void showAsNote(QLabel* label, const QString& text);
/// Users' text as a tooltip that shows it literally.
QString plainTip(const QString& text);

QPushButton* button(const QString& name, const QString& text, const std::function<void()>& clicked);
QCheckBox* checkBox(const QString& name, const QString& text, const QString& tip = {});
QComboBox* comboBox(const QString& name, const QStringList& items = {});

struct NumberRange {
    double low;
    double high;
    double step;
    int decimals = 0;
    QString suffix;
    QString lowestMeans; ///< Shown in place of the lowest value, as "auto".
};
QDoubleSpinBox* numberBox(const QString& name, const NumberRange& range, double value = 0);

QWidget* sideBySide(const QList<QWidget*>& widgets);
/// Adds a bold heading to a form.
void addHeading(QFormLayout* form, const QString& text);
void addRow(QFormLayout* form, const QString& label, QWidget* field, const QString& tip = {});
/// A form in a narrow column that scrolls.
QWidget* scrollingForm(QFormLayout* form, int width);
/// Calls `changed` when the user or the program changes any input control below `parent`.
void onAnyChange(QWidget* parent, QObject* context, const std::function<void()>& changed);

/// Opens a form as a dialog. It stays open, showing the message, if `accept` throws.
QDialog* openFormDialog(QWidget* parent, const QString& title, QFormLayout* form,
                        const std::function<void()>& accept);
/// Asks where to save; the chosen filter's extension is added if the name has none. Empty if cancelled.
QString askSavePath(QWidget* parent, const QString& suggestion, const QStringList& filters);

/// Choices with tick boxes that flow in rows, as high as they need to be.
class CheckList : public QListWidget {
    Q_OBJECT
public:
    explicit CheckList(const QString& name);
    /// `titles` are shown in place of the keys if there are any. Does not signal.
    void setChoices(const QStringList& keys, const QStringList& ticked, const QStringList& titles = {});
    QStringList ticked() const;
    bool allTicked() const { return ticked().size() == count(); }

signals:
    void ticksChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    void fitHeight();
};

} // namespace bogie
