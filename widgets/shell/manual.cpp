#include "widgets/shell/manual.h"

#include "widgets/common/controls.h"

#include <QDialog>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace bogie {

namespace {
constexpr int manualTextWidth = 820;

class ManualBrowser : public QTextBrowser {
protected:
    /// Screenshots are wider than the text.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture =
            QImage::fromData(resource.toByteArray())
                .scaledToWidth(qRound(manualTextWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};
} // namespace

void showManual(QWidget* parent) {
    auto* browser = new ManualBrowser;
    browser->setObjectName("manual");
    browser->setAccessibleName(Tr::tr("Manual"));
    browser->setSource(QUrl("qrc:/docs/first-study.md"));
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Manual"));
    dialog->resize(manualTextWidth + 70, 680);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(sideBySide({button("manualBack", Tr::tr("Back"), [=] { browser->backward(); }),
                                  button("manualHome", Tr::tr("Contents"), [=] { browser->home(); })}),
                      0, Qt::AlignLeft);
    layout->addWidget(browser);
    dialog->show();
}

} // namespace bogie
