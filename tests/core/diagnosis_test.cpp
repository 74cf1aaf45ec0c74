#include "core/diagnosis/bearing_rule.h"
#include "core/diagnosis/currents.h"
#include "core/machine/bogie_model.h"
#include "core/machine/catalogue.h"
#include "core/machine/random_machine.h"
#include "core/report/diagnosis_figures.h"
#include "tests/support/support.h"

#include <random>

namespace bogie::test {

namespace {
constexpr double knockRate = 20000;
constexpr int64_t knockSamples = 80000;

/// Rings of a 4 kHz resonance, apart from the product's simulator.
std::vector<float> knocks(double hertz, double height, double jitter = 0, double modulationHertz = 0) {
    std::vector<float> samples(knockSamples);
    std::mt19937 generator(1);
    for (double time = 0.003; time < knockSamples / knockRate - 0.01;
         time += (1 + jitter * std::normal_distribution()(generator)) / hertz) {
        const double strength =
            height * (1 + (modulationHertz > 0 ? std::cos(2 * pi * modulationHertz * time) : 0));
        for (auto at = static_cast<int64_t>(std::ceil(time * knockRate)); at < (time + 0.005) * knockRate;
             ++at) {
            const double since = at / knockRate - time;
            samples[at] += strength * std::exp(-1200 * since) * std::sin(2 * pi * 4000 * since);
        }
    }
    return samples;
}

std::vector<float> hiss(unsigned seed = 1) {
    return gaussian(knockSamples, 1, seed);
}

Diagnosis judge(std::vector<float> samples, double rpm, const QString& bearing = "6205",
                double rate = knockRate, int teeth = 0) {
    const MemorySignal signal(std::move(samples), rate);
    return diagnoseByOrders(
        signal, signal.all(),
        {rpm, bearing.isEmpty() ? std::nullopt : std::optional(bearingNamed(bearing)), teeth}, {});
}

const Finding& finding(const std::vector<Finding>& findings, const QString& key) {
    return findings.at(std::ranges::find(findings, key, &Finding::key) - findings.begin());
}
} // namespace

TEST(Diagnosis, NamesEachFaultAndItsFrequency) {
    const FaultOrders orders = bearingNamed("6205").orders();
    for (const double jitter : {0.0, 0.01}) {
        for (const auto& [verdict, order, modulation] :
             {std::tuple("outer", orders.bpfo, 0.0), std::tuple("inner", orders.bpfi, 1.0),
              std::tuple("ball", 2 * orders.bsf, orders.ftf), std::tuple("cage", orders.ftf, 0.0)}) {
            const double height = order < 1 ? 10 : 3;
            const Diagnosis diagnosis =
                judge(hiss() + knocks(22 * order, height, jitter / 3, 22 * modulation), 1320);
            ASSERT_EQ(diagnosis.verdict, verdict) << jitter << diagnosis.sentence.toStdString();
            const NamedFamily& named = diagnosis.families[faultSiteNames().indexOf(verdict)];
            EXPECT_NEAR(named.family.order * diagnosis.shaftHertz, 22 * order, 0.005 * 22 * order);
            EXPECT_TRUE(named.band.low < 4200 && named.band.high > 3800);
        }
    }
}

TEST(Diagnosis, IgnoresGainAndOffsetAndBearsAnInexactSpeed) {
    const std::vector<float> samples = hiss() + knocks(22 * 3.585, 3) + sine(22, 1, knockRate, knockSamples) +
                                       sine(44, 1, knockRate, knockSamples) +
                                       sine(66, 1, knockRate, knockSamples);
    const Diagnosis plain = judge(samples, 1340);
    EXPECT_EQ(plain.verdict, "outer");
    EXPECT_NEAR(plain.shaftHertz, 22, 0.04);
    for (const float gain : {1e-9F, 1e-3F, 1e3F, 1e12F}) {
        std::vector<float> scaled = samples;
        for (float& sample : scaled)
            sample = gain * (sample + 20);
        EXPECT_NEAR(judge(scaled, 1340).families[1].family.significance,
                    plain.families[1].family.significance, 0.02);
    }
}

TEST(Diagnosis, NoiseAloneIsRarelyAnythingButHealthy) {
    int healthy = 0;
    for (unsigned seed = 1; seed <= 40; ++seed) {
        const QString verdict =
            judge(gaussian(4000 * (2 + seed % 7), 1, seed), 600 + 47 * seed, "6205", 8000).verdict;
        EXPECT_FALSE(faultSiteNames().contains(verdict)) << seed;
        healthy += verdict == "healthy" ? 1 : 0;
    }
    EXPECT_GE(healthy, 37);
}

TEST(Diagnosis, ShaftHarmonicsKnocksAndHumAreNoBearingFault) {
    // This bearing's lines lie within 1% of the eighth and the eleventh harmonic of its shaft.
    std::vector<float> comb = hiss();
    std::vector<float> hum = hiss();
    for (int harmonic = 1; harmonic <= 40; ++harmonic) {
        comb = comb + sine(15 * harmonic, 5.0 / harmonic + harmonic % 3, knockRate, knockSamples);
        hum = hum + sine(50 * harmonic, 20.0 / harmonic, knockRate, knockSamples);
    }
    EXPECT_EQ(judge(comb, 900, "352213").verdict, "healthy")
        << judge(comb, 900, "352213").sentence.toStdString();
    EXPECT_EQ(judge(hiss() + knocks(15, 20), 900, "352213").verdict, "healthy");
    EXPECT_EQ(judge(hiss() + knocks(15, 20), 912, "352213").verdict, "healthy");
    const std::vector<float> tones =
        sine(15, 1, knockRate, knockSamples) + sine(50, 1, knockRate, knockSamples);
    EXPECT_EQ(judge(tones + gaussian(knockSamples, 1e-3, 1), 900).verdict, "healthy");
    EXPECT_FALSE(faultSiteNames().contains(judge(tones, 900).verdict));
    for (const double line : {50, 100}) // Each at the speed that puts the outer race's line on it.
        EXPECT_FALSE(faultSiteNames().contains(judge(hum, 60 * line / 3.585).verdict)) << line;
    const Diagnosis buzz = judge(hiss() + knocks(100, 5), 60 * 100 / 3.585);
    EXPECT_EQ(buzz.verdict, "inconclusive");
    EXPECT_THAT(buzz.sentence.toStdString(), HasSubstr("mains at 100 Hz"));
}

TEST(Diagnosis, SaysWhyItCannotTell) {
    const auto reason = [](const Diagnosis& diagnosis) {
        EXPECT_EQ(diagnosis.verdict, "inconclusive");
        return diagnosis.sentence.toStdString();
    };
    EXPECT_THAT(reason(judge(std::vector<float>(knockSamples, 3), 1320)), HasSubstr("constant"));
    EXPECT_THAT(reason(judge(gaussian(2000, 1, 1), 1320)), HasSubstr("2.2 turns"));
    EXPECT_THAT(reason(judge(gaussian(2000, 1, 1), 1320, "6205", 500)), HasSubstr("715 Hz"));
    EXPECT_THAT(reason(judge(hiss() + knocks(22 * 6.5, 3), 1320)), HasSubstr("143 Hz"));
    const Diagnosis unknown = judge(hiss() + knocks(22 * 6.3, 3), 1320, {});
    EXPECT_THAT(reason(unknown), HasSubstr("No bearing is given"));
    ASSERT_EQ(unknown.families.size(), 1U);
    EXPECT_NEAR(unknown.families[0].family.order * unknown.shaftHertz, 22 * 6.3, 0.2);
}

TEST(Diagnosis, AFaultLateInALongRecordingIsFound) {
    std::vector<float> samples = gaussian(30 * knockSamples, 1, 1);
    const std::vector<float> fault = knocks(50 * 5.415, 5, 0.002, 50);
    for (size_t at = 0; at < 4 * fault.size(); ++at)
        samples[26 * knockSamples + at] += fault[at % fault.size()];
    const Diagnosis diagnosis = judge(samples, 3000);
    EXPECT_EQ(diagnosis.verdict, "inner");
    EXPECT_GE(diagnosis.seconds.low, 99);
}

TEST(Diagnosis, SimulatedBogieBearingsInNoiseAreNeverGivenAWrongFault) {
    int right = 0;
    for (int index = 0; index < 30; ++index) {
        const QString name = QStringList{"6205", "32305", "352213"}[index % 3];
        RandomMachine machine = RandomMachine::draw(
            500 + index, index % 5 < 4 ? std::optional(static_cast<FaultSite>(index % 5)) : std::nullopt,
            bearingNamed(name));
        machine.snr = -5;
        const QString verdict =
            judge(machine.record({}), machine.simulation.rpm, name, machine.simulation.rate).verdict;
        right += verdict == faultSiteNames().value(index % 5, "healthy") ? 1 : 0;
        EXPECT_TRUE(verdict == faultSiteNames().value(index % 5) || !faultSiteNames().contains(verdict))
            << index;
    }
    EXPECT_GE(right, 25); // The benchmark measures the share on ten times as many.
}

TEST(Diagnosis, GearSidebandsEqualTheirClosedForm) {
    const auto tone = [](double order, double amplitude) {
        return sine(25 * order, amplitude, knockRate, knockSamples);
    };
    const std::vector<float> sound =
        gaussian(knockSamples, 0.05, 1) + tone(16, 1) + tone(15, 0.1) + tone(17, 0.2);
    const Diagnosis good = judge(sound, 1500, "32305", knockRate, 16);
    EXPECT_NEAR(finding(good.findings, "mesh_sidebands").value, 0.3, 0.01);
    EXPECT_FALSE(finding(good.findings, "once_a_turn_impacts").abnormal);
    const Diagnosis chipped =
        judge(sound + tone(14, 0.5) + tone(19, 0.4) + knocks(25, 1), 1500, "32305", knockRate, 16);
    EXPECT_NEAR(finding(chipped.findings, "mesh_sidebands").value, 1.2, 0.03);
    EXPECT_TRUE(finding(chipped.findings, "mesh_sidebands").abnormal);
    EXPECT_TRUE(finding(chipped.findings, "once_a_turn_impacts").abnormal);
    EXPECT_EQ(chipped.verdict, "healthy");
}

TEST(Diagnosis, CurrentsGiveTheirSequenceRatioAndBarSidebands) {
    const auto findingsOf = [](double negative, double sideband, int direction) {
        std::vector<SignalPtr> phases;
        for (int phase = 0; phase < 3; ++phase) {
            std::vector<float> samples = gaussian(8000, 1e-3, phase + 1);
            const double lag = direction * 2 * pi * phase / 3;
            for (size_t at = 0; at < samples.size(); ++at) {
                const double angle = 2 * pi * static_cast<double>(at) / 2000;
                samples[at] += std::cos(50 * angle - lag) + negative * std::cos(50 * angle + lag) +
                               sideband * std::cos(47 * angle - lag);
            }
            phases.push_back(std::make_shared<MemorySignal>(samples, 2000));
        }
        return currentFindings(phases, {0, 8000}, 1455, {}); // Four poles at 3% slip.
    };
    for (const int direction : {-1, 1})
        EXPECT_NEAR(finding(findingsOf(0.08, 0, direction), "phase_imbalance").value, 0.08, 1e-3);
    EXPECT_NEAR(finding(findingsOf(0, 0.02, 1), "broken_bar_sidebands").value, -33.98, 0.1);
    for (const Finding& each : findingsOf(0.01, 0.001, 1))
        EXPECT_FALSE(each.abnormal) << each.key.toStdString();
}

TEST(Diagnosis, TheFaultyDirectionIsFoundAmongOtherColumnsAndNamed) {
    const std::vector<float> noise = gaussian(knockSamples, 0.1, 1);
    const std::vector<float> faulty = gaussian(knockSamples, 0.1, 2) + knocks(25 * 3.585, 1);
    QByteArray text = "Temperature,tacho,X,Z\n";
    for (size_t at = 0; at < noise.size(); ++at)
        text += QString("%1,%2,%3,%4\n")
                    .arg(20.5 + 1e-5 * at)
                    .arg(at % 480 < 9 ? 5 : 0)
                    .arg(noise[at])
                    .arg(faulty[at])
                    .toUtf8();
    const QStringList command{"diagnose",  written("axes.csv", text),
                              "--rate",    QString::number(knockRate),
                              "--rpm",     "1500",
                              "--bearing", "SKF 6205-2RS",
                              "--json"};
    const Finished all = runProgram(command);
    EXPECT_EQ(std::pair(all.json["verdict"], all.json["channel"]),
              std::pair(QJsonValue("outer"), QJsonValue("Z")))
        << all.errors;
    EXPECT_EQ(runProgram(command + QStringList("--channel=X")).json["verdict"], "healthy");
}

TEST(Diagnosis, RealBearingsWithoutTraining) {
    REQUIRE_REAL_DATA();
    for (const auto& [file, verdict] :
         {std::pair("cwru/IR007_0.mat", "inner"), std::pair("cwru/OR007@6_0.mat", "outer"),
          std::pair("cwru/Normal_0.mat", "healthy")}) {
        const Finished run =
            runProgram({"diagnose", realData(file), "--rpm", "1797", "--bearing", "6205", "--json"});
        EXPECT_EQ(run.json["verdict"].toString(), verdict) << run.errors;
        EXPECT_GT(run.json["confidence"].toDouble(), 0.5);
    }
}

} // namespace bogie::test
