#include "core/base/text.h"
#include "core/machine/bogie_model.h"
#include "core/machine/catalogue.h"
#include "core/machine/fault_lines.h"
#include "core/report/simulation_figures.h"
#include "tests/support/support.h"

namespace bogie::test {

namespace {
Simulation faulty(FaultSite site, double rpm = 900, const QString& bearing = "6205") {
    return {bearingNamed(bearing), {}, {{site}}, rpm};
}

double deviationOf(const std::vector<float>& samples) {
    StatisticsAccumulator statistics;
    statistics.add(samples);
    return statistics.result().deviation;
}

/// As the Simulate page's table shows it, in percent.
double reportedError(const Simulation& simulation, FaultSite site) {
    return parseNumber(reportSimulation(simulation, {}).frequencies.rows[static_cast<size_t>(site)][4].text)
        .value_or(100);
}
} // namespace

TEST(Bearing, CatalogueGivesThePublishedOrders) {
    const QMap<QString, FaultOrders> published{{"6205", {3.585, 5.415, 2.357, 0.398}},
                                               {"6203", {3.053, 4.947, 1.994, 0.3817}},
                                               {"32305", {5.111, 7.889, 2.203, 0.393}},
                                               {"352213", {8.071, 10.929, 3.164, 0.425}}};
    for (const QString& name : published.keys()) {
        const FaultOrders orders = bearingNamed(name).orders();
        EXPECT_NEAR(orders.bpfo, published[name].bpfo, 1e-3);
        EXPECT_NEAR(orders.bpfi, published[name].bpfi, 1e-3);
        EXPECT_NEAR(orders.bsf, published[name].bsf, 1e-3);
        EXPECT_NEAR(orders.ftf, published[name].ftf, 1e-3);
    }
    EXPECT_THAT(bearingNamed("32305").summary().toStdString(), HasSubstr("derived"));
    EXPECT_FALSE(bearingNamed("6205").derived);
}

TEST(Bearing, UsersExtendTheCatalogueAndImpossibleOnesAreRefused) {
    saveBearing("mine", "bpfo=3.585,bpfi=5.415,bsf=2.357,ftf=0.398");
    EXPECT_EQ(bearingNamed("mine").elements, 9);
    EXPECT_TRUE(bearingNames().contains("mine"));
    EXPECT_THAT(failureOf([] { bearingNamed("elements=30,diameter=8,pitch=39"); }), HasSubstr("do not fit"));
    EXPECT_THAT(failureOf([] { bearingNamed("bpfo=3.585,bpfi=5.415,bsf=4.714"); }),
                HasSubstr("twice the spin"));
    EXPECT_THAT(failureOf([] { bearingNamed("9999"); }), HasSubstr("6205"));
}

TEST(Hertz, MatchesTheSphereOnAPlaneAndTheKnownValueOfA6205) {
    const Material steel;
    const double reduced = steel.youngsModulus / (2 * (1 - 0.3 * 0.3));
    EXPECT_NEAR(pointContactConstant(1 / 0.005, 1 / 0.005, steel) / (4.0 / 3 * reduced * std::sqrt(0.005)), 1,
                1e-3);
    EXPECT_NEAR(contactLaw(bearingNamed("6205"), steel).constant, 9.3e9, 0.1e9);
    // Palmgren's 3.84e-5 Q^0.9 / L^0.8 in millimetres, for each of two races.
    const ContactLaw rollers = contactLaw(bearingNamed("32305"), steel);
    EXPECT_NEAR(std::pow(1000 / rollers.constant, 1 / rollers.exponent),
                2 * 3.84e-8 * std::pow(1000, 0.9) / std::pow(16, 0.8), 5e-8);
}

TEST(Simulator, FaultFrequenciesAreWithinATenthOfAPercentOfTheory) {
    for (const double rpm : {300, 600, 900, 1200, 1500, 1800})
        for (const FaultSite site : {FaultSite::Inner, FaultSite::Outer, FaultSite::Ball})
            EXPECT_LT(std::abs(reportedError(faulty(site, rpm), site)), 0.1)
                << rpm << " rpm, site " << static_cast<int>(site);
}

TEST(Simulator, CageRollerAndCompoundFaultsShowTheirLines) {
    EXPECT_LT(std::abs(reportedError(faulty(FaultSite::Cage, 1800), FaultSite::Cage)), 0.5);
    Simulation both = faulty(FaultSite::Inner, 1200, "32305");
    both.defects.push_back({FaultSite::Outer});
    EXPECT_LT(std::abs(reportedError(both, FaultSite::Inner)), 0.1);
    EXPECT_LT(std::abs(reportedError(both, FaultSite::Outer)), 0.1);
}

TEST(Simulator, HalvingTheStepChangesTheRmsByUnderOnePercent) {
    for (const double rpm : {300, 1800}) {
        for (const FaultSite site : {FaultSite::Inner, FaultSite::Outer, FaultSite::Ball, FaultSite::Cage}) {
            Simulation simulation = faulty(site, rpm);
            simulation.seconds = 1;
            const double usual = deviationOf(simulate(simulation, {}).vertical);
            simulation.stepsPerSecond *= 2;
            EXPECT_NEAR(deviationOf(simulate(simulation, {}).vertical) / usual, 1, 0.01)
                << rpm << " rpm, site " << static_cast<int>(site);
        }
    }
}

TEST(Simulator, AHealthyBearingVibratesByVaryingComplianceAndSlipLowersTheLines) {
    Simulation healthy{bearingNamed("6205")};
    healthy.roughness = 0;
    const MemorySignal signal(simulate(healthy, {}).horizontal, healthy.rate);
    EXPECT_NEAR(amplitudeSpectrum(signal, signal.all(), {}, {}).peak(5, 80).position, 15 * 3.585, 0.05);
    Simulation slipping = faulty(FaultSite::Outer);
    slipping.slip = 0.02;
    EXPECT_NEAR(reportedError(slipping, FaultSite::Outer), -2, 0.5);
}

TEST(Simulator, IsSeededAndLowPassesBeforeDecimating) {
    Simulation simulation = faulty(FaultSite::Outer);
    simulation.seconds = 0.5;
    const MemorySignal wide(simulate(simulation, {}).vertical, simulation.rate);
    simulation.rate = 16000; // The resonator, at 16 kHz, would fold down to the lowest frequencies.
    const MemorySignal narrow(simulate(simulation, {}).vertical, simulation.rate);
    EXPECT_NEAR(integratedRms(narrow, narrow.all(), {100, 4000}, {}) /
                    integratedRms(wide, wide.all(), {100, 4000}, {}),
                1, 0.01);
    simulation.snr = 0;
    const std::vector<float> first = simulate(simulation, {}).vertical;
    EXPECT_EQ(first, simulate(simulation, {}).vertical);
    ++simulation.seed;
    EXPECT_NE(first, simulate(simulation, {}).vertical);
}

TEST(Simulator, BadParametersGiveAMessageAndNeverNaNs) {
    Simulation simulation = faulty(FaultSite::Outer);
    simulation.resonator.stiffness *= 1000;
    EXPECT_THAT(failureOf([&] { simulate(simulation, {}); }), HasSubstr("diverged"));
    simulation.defects[0].width = 0.01;
    EXPECT_THAT(failureOf([&] { simulate(simulation, {}); }), HasSubstr("width"));
}

TEST(BogieModel, FaultsShowTheirTextbookSigns) {
    const auto line = [](BogieCase::Part part, int state, size_t channel, double frequency) {
        const MemorySignal signal(simulateBogie({part, state, 60, 0, 1}, 2, {})[channel].samples,
                                  bogieModelRate);
        return amplitudeSpectrum(signal, signal.all(), {}, {}).peak(frequency - 0.3, frequency + 0.3).value;
    };
    const auto motor = BogieCase::Part::Motor;
    EXPECT_GT(line(motor, 1, 3, 180), 10 * line(motor, 0, 3, 180));
    EXPECT_GT(line(motor, 2, 3, 60 * 0.96), 3 * line(motor, 0, 3, 60 * 0.96));
    EXPECT_GT(line(motor, 4, 1, 58.8), 5 * line(motor, 0, 1, 58.8));
    EXPECT_GT(line(BogieCase::Part::Gearbox, 3, 2, 19 * 58.8),
              3 * line(BogieCase::Part::Gearbox, 0, 2, 19 * 58.8));
}

} // namespace bogie::test
