#pragma once

#include "core/report/view_settings.h"
#include "core/signal/recording.h"
#include "widgets/common/controls.h"

namespace bogie {

/// The choice of views and channels, and their settings.
class ViewSettingsForm : public QWidget {
    Q_OBJECT
public:
    ViewSettingsForm();

    std::vector<View> views() const;
    QStringList channels() const { return channels_->ticked(); }
    ViewSettings settings() const;
    /// Lists its channels, and keeps the ticked roles where it has them.
    void offerChannelsOf(const Recording& recording);
    void setEnvelopeBand(Band band);

    QJsonObject state() const;
    void restore(const QJsonObject& state);

signals:
    void changed();

private:
    /// Ties a control to a member of the settings.
    void addSwitch(const QString& name, const QString& text, bool ViewSettings::*member,
                   const QString& tip = {});
    void addNumber(const QString& name, const QString& label, const NumberRange& range,
                   double ViewSettings::*member, const QString& tip);
    void addBand(const QString& name, const QString& label, const QString& unset, Band ViewSettings::*member,
                 const QString& tip);
    void display(const ViewSettings& settings);

    QFormLayout* form_;
    CheckList* views_;
    CheckList* channels_;
    QComboBox* taper_;
    QComboBox* tachometer_;
    QStringList wantedChannels_;
    QString wantedTachometer_;
    std::vector<std::function<void(ViewSettings&)>> readers_;
    std::vector<std::function<void(const ViewSettings&)>> writers_;
};

} // namespace bogie
