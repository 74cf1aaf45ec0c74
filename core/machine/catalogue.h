#pragma once

#include "core/machine/bearing.h"

namespace bogie {

/// The built-in bearings and then the user's own.
QStringList bearingNames();
/// A name from the catalogue, or a definition as `Bearing::fromDefinition` takes it.
Bearing bearingNamed(const QString& text);
/// Adds to the user's catalogue, or replaces an entry of it.
void saveBearing(const QString& name, const QString& definition);

} // namespace bogie
