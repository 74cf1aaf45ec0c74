#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/machine/catalogue.h"
#include "core/report/signal_figures.h"
#include "core/workflow/reading.h"
#include "widgets/plots/figure_export.h"

namespace bogie::cli {

namespace {
QList<QCommandLineOption> plotOptions() {
    QStringList views;
    for (const ViewInfo& info : allViews())
        views << info.key;
    return readingOptions() +
           QList<QCommandLineOption>{
               {"view", views.join(", "), "VIEW"},
               {{"o", "output"},
                Tr::tr("The figure, as .png, .tiff, .pdf or .svg, or its data as .csv."),
                "OUT"},
               {"width", Tr::tr("Of the figure, from 40 to 600."), "MM"},
               {"height", Tr::tr("Of the figure, from 25 to 900."), "MM"},
               {"dpi", Tr::tr("Of an image, from 72 to 1200; by default 192."), "N"},
               {"font", Tr::tr("The font's family."), "NAME"},
               {"font-size", Tr::tr("From 5 to 24; by default 9."), "POINTS"},
               {"greyscale", Tr::tr("Without colours.")},
               {"channel", Tr::tr("By name or role. Repeat it to overlay channels."), "NAME"},
               {"time", Tr::tr("The region, in seconds."), "FROM,TO"},
               {"frequencies", Tr::tr("The frequencies to show."), "LOW,HIGH"},
               {"band", Tr::tr("The envelope's band; by default the kurtogram's."), "LOW,HIGH"},
               {"filter", Tr::tr("A band-pass; 0 leaves an edge open."), "LOW,HIGH"},
               {"detrend", Tr::tr("Removes offset and trend.")},
               {"db", Tr::tr("Spectra in decibels.")},
               {"linear", Tr::tr("Maps in linear amplitude.")},
               {"axis", Tr::tr("The frequency axis."), "log|linear"},
               {"taper", taperNames().join(", "), "NAME"},
               {"frame", Tr::tr("Of the spectrogram."), "SAMPLES"},
               {"overlap", Tr::tr("Of its frames, from 0 to 0.95."), "SHARE"},
               {"segment", Tr::tr("Of an averaged spectrum."), "SAMPLES"},
               {"omega", Tr::tr("Of the Morlet wavelet."), "NUMBER"},
               {"rpm", Tr::tr("The shaft's speed, for markers and orders."), "R"},
               {"bearing", Tr::tr("For markers."), "NAME"},
               {"teeth", Tr::tr("Of the gear on the shaft, for the mesh marker."), "N"},
               {"tachometer", Tr::tr("A channel of pulses, or of speed if its unit is rpm."), "NAME"},
               {"pulses", Tr::tr("Of the tachometer, a turn."), "N"},
               {"orders", Tr::tr("The highest order to show."), "N"},
               {"window", Tr::tr("Of the network's input."), "SECONDS"}};
}

ViewRequest viewRequest(const Arguments& arguments) {
    ViewRequest request{viewNamed(arguments.text("view", "waveform"))};
    ViewSettings& settings = request.settings;
    const QString axis = arguments.text("axis");
    const qsizetype taper = taperNames().indexOf(arguments.text("taper", "hann"));
    if (taper < 0 || !QStringList{"", "log", "linear"}.contains(axis))
        throw Error(Tr::tr("--taper takes %1, and --axis takes log or linear").arg(taperNames().join(", ")));
    settings.taper = static_cast<Taper>(taper);
    settings.logFrequency = axis == "log";
    settings.linearScalogram = axis == "linear";
    settings.decibels = arguments.has("db");
    settings.linearMaps = arguments.has("linear");
    settings.detrend = arguments.has("detrend");
    settings.frame = arguments.positive("frame", 0);
    settings.overlap = arguments.number("overlap", settings.overlap);
    settings.segment = arguments.positive("segment", 0);
    settings.omega = arguments.number("omega", settings.omega);
    settings.frequencies = arguments.band("frequencies");
    settings.envelopeBand = arguments.band("band");
    settings.filter = arguments.band("filter");
    settings.tachometer = arguments.text("tachometer");
    settings.pulsesPerTurn = arguments.positive("pulses", 1);
    settings.highestOrder = arguments.positive("orders", 0);
    settings.networkWindow = arguments.positive("window", settings.networkWindow);
    settings.check();
    if (arguments.has("time")) {
        request.from = arguments.band("time").low;
        request.to = arguments.band("time").high;
    }
    if (request.from < 0 || request.to <= request.from)
        throw Error(Tr::tr("--time takes FROM,TO with FROM first"));
    if (arguments.has("bearing"))
        bearingNamed(arguments.text("bearing"));
    checkFigureFormat(arguments.required("o"));
    request.width = exportColumns;
    request.height = exportColumns / 2;
    return request;
}

FigureStyle figureStyle(const Arguments& arguments) {
    const auto within = [&](const QString& name, int low, int high, double otherwise) {
        const double value = arguments.number(name, otherwise);
        if (arguments.has(name) && (value < low || value > high))
            throw UsageError(
                Tr::tr("%1 is from %2 to %3").arg("--" + name, QString::number(low), QString::number(high)));
        return value;
    };
    const FigureStyle plain;
    return {within("width", 40, 600, 0),
            within("height", 25, 900, 0),
            arguments.text("font"),
            within("font-size", 5, 24, plain.points),
            static_cast<int>(within("dpi", 72, 1200, plain.dotsPerInch)),
            arguments.has("greyscale")};
}
} // namespace

int plotCommand(const QStringList& words) {
    const Arguments arguments(words, {"FILE -o OUT", 1, 1}, plotOptions());
    ViewRequest request = asUsage([&] { return viewRequest(arguments); });
    const FigureStyle style = figureStyle(arguments);
    const QString path = arguments.positional()[0];
    const Task task = consoleTask();
    LooseRecording file(path, arguments.readOptions(), task);
    Recording& recording = file.recording();
    for (const QString& warning : recording.warnings)
        printNote(path + ": " + warning);

    Figure figure;
    try {
        for (const QString& name : {column::rpm, column::bearing, column::teeth})
            if (arguments.has(name))
                recording.setValue(name, arguments.text(name));
        if (arguments.has("tachometer"))
            recording.channel(arguments.text("tachometer"));
        for (const QString& name :
             arguments.has("channel") ? arguments.all("channel") : QStringList(recording.mainChannel().name))
            request.traces.push_back(std::make_shared<Trace>(
                recording, recording.channel(name),
                [&](const Channel& channel) { return file.signal(channel); }, request.settings));
        figure = viewFigure(request, task);
    } catch (const Error& error) {
        throw Error(path + ": " + messageOf(error));
    }
    Sheet({figure}, style).save(arguments.text("o"));
    return 0;
}

} // namespace bogie::cli
