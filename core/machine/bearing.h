#pragma once

#include <QJsonObject>

namespace bogie {

/// In orders of the shaft. `bsf` is the single spin frequency; a ball fault shows at twice that.
struct FaultOrders {
    double bpfo = 0;
    double bpfi = 0;
    double bsf = 0;
    double ftf = 0;
};

/// A bearing whose inner ring turns. Lengths are in metres and angles in radians.
struct Bearing {
    QString name;
    int elements = 0;
    double elementDiameter = 0;
    double pitchDiameter = 0;
    double contactAngle = 0;
    double rollerLength = 0; ///< 0 for balls.
    bool derived = false;    ///< The geometry was worked out from orders, and its size is nominal.

    bool hasRollers() const { return rollerLength > 0; }
    /// The element's diameter over the pitch diameter, times the cosine of the contact angle.
    double ratio() const;
    FaultOrders orders() const;
    /// Throws if no such bearing can be built.
    void check() const;

    /// From "bpfo=3.585,bpfi=5.415,bsf=2.357,ftf=0.398" or "elements=9,diameter=7.94,pitch=39.04", in
    /// millimetres. Both may add "roller=LENGTH"; orders may add "pitch", and geometry "angle" in degrees.
    static Bearing fromDefinition(const QString& name, const QString& definition);
    QString summary() const;
};

} // namespace bogie
