#include "widgets/plots/export_dialog.h"

#include "core/base/text.h"
#include "widgets/common/pinboard.h"

#include <QClipboard>
#include <QSettings>

namespace bogie {

namespace {
constexpr double singleColumn = 88;
constexpr double doubleColumn = 180;
} // namespace

ExportDialog::ExportDialog(std::vector<Figure> panels, QWidget* parent, const QString& caption)
    : QDialog(parent), panels_(std::move(panels)),
      height_(numberBox("exportHeight", {25, 900, 5, 1, "mm", Tr::tr("to suit")})),
      colours_(comboBox("exportColours", {Tr::tr("Colour-blind safe"), Tr::tr("Greyscale")})),
      titles_(checkBox("exportTitles", Tr::tr("With titles"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Export the figure"));
    resize(64 * fontMetrics().height(), 36 * fontMetrics().height());
    auto* form = new QFormLayout;
    addStyleRows(form);
    note_->setObjectName("exportNote");
    form->addRow(note_);
    QPushButton* saving =
        button("saveFigure", Tr::tr("Save as…"), [this] { finishWith([this] { return save(); }); });
    saving->setDefault(true);
    form->addRow(saving);
    form->addRow(button("copyFigure", Tr::tr("Copy to the clipboard"), [this] {
        finishWith([this] {
            QGuiApplication::clipboard()->setImage(Sheet(panels_, style()).image(resolution_->value()));
            return true;
        });
    }));
    if (Pinboard* pinboard = pinboardOf(parent))
        form->addRow(button("pinFigure", Tr::tr("Pin to the report"), [=, this] {
            pinboard->pin({.panels = panels_, .caption = caption.isEmpty() ? panels_[0].title : caption});
            accept();
        }));
    form->addRow(button("closeExport", Tr::tr("Close"), [this] { reject(); }));

    preview_->setObjectName("exportPreview");
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    preview_->setBackgroundRole(QPalette::Mid);
    preview_->setAutoFillBackground(true);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(scrollingForm(form, 270));
    layout->addWidget(preview_, 1);
    redraw_.setSingleShot(true);
    redraw_.setInterval(60);
    connect(&redraw_, &QTimer::timeout, this, &ExportDialog::showPreview);
    onAnyChange(this, this, [this] { redraw_.start(); });
}

void ExportDialog::addStyleRows(QFormLayout* form) {
    const QVariantMap last = QSettings().value("figure").toMap();
    width_->setValue(last.value("width", doubleColumn).toDouble());
    font_->setObjectName("exportFont");
    font_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    font_->setCurrentFont(QFont(last.value("font", fontInfo().family()).toString()));
    points_->setValue(last.value("points", 8).toDouble());
    resolution_->setValue(last.value("dpi", 300).toDouble());
    colours_->setCurrentIndex(last.value("greyscale").toBool() ? 1 : 0);
    titles_->setChecked(last.value("titles", true).toBool());
    form->addRow(sideBySide(
        {button("singleColumn", Tr::tr("One column"), [this] { width_->setValue(singleColumn); }),
         button("doubleColumn", Tr::tr("Two columns"), [this] { width_->setValue(doubleColumn); })}));
    addRow(form, Tr::tr("Width"), width_);
    addRow(form, Tr::tr("Height"), height_);
    addRow(form, Tr::tr("Font"), font_);
    addRow(form, Tr::tr("Font size"), points_);
    addRow(form, Tr::tr("Resolution"), resolution_,
           Tr::tr("Of PNG and TIFF. PDF and SVG keep text and lines as they are."));
    addRow(form, Tr::tr("Colours"), colours_);
    form->addRow(titles_);
}

FigureStyle ExportDialog::style() const {
    return {width_->value(),
            height_->value() > height_->minimum() ? height_->value() : 0,
            font_->currentFont().family(),
            points_->value(),
            static_cast<int>(resolution_->value()),
            colours_->currentIndex() == 1,
            titles_->isChecked()};
}

void ExportDialog::showPreview() {
    const Sheet sheet(panels_, style());
    const QSizeF size = sheet.millimetres();
    const QSizeF room =
        QSizeF(preview_->size().shrunkBy({8, 8, 8, 8}).expandedTo({50, 50})) * devicePixelRatioF();
    QPixmap picture =
        QPixmap::fromImage(sheet.image(25.4 * size.scaled(room, Qt::KeepAspectRatio).width() / size.width()));
    picture.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(picture);
    showAsNote(note_,
               Tr::tr("%1 × %2 mm").arg(formatNumber(size.width(), 3), formatNumber(size.height(), 3)));
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    redraw_.start();
}

bool ExportDialog::save() {
    const QString path = askSavePath(this, panels_[0].title,
                                     {Tr::tr("PNG image (*.png)"), Tr::tr("TIFF image (*.tiff)"),
                                      Tr::tr("PDF document (*.pdf)"), Tr::tr("SVG drawing (*.svg)"),
                                      Tr::tr("The data as a CSV table (*.csv)")});
    if (!path.isEmpty())
        Sheet(panels_, style()).save(path);
    return !path.isEmpty();
}

void ExportDialog::finishWith(const std::function<bool()>& action) {
    const FigureStyle chosen = style();
    QSettings().setValue("figure", QVariantMap{{"width", chosen.width},
                                               {"font", chosen.font},
                                               {"points", chosen.points},
                                               {"dpi", chosen.dotsPerInch},
                                               {"greyscale", chosen.greyscale},
                                               {"titles", chosen.titles}});
    try {
        if (action())
            accept();
    } catch (const Error& error) {
        showAsProblem(note_, messageOf(error));
    }
}

} // namespace bogie
