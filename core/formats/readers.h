#pragma once

#include "core/formats/intake.h"

namespace bogie {

void readDelimitedText(const QString& path, Intake& intake);
void readLvm(const QString& path, Intake& intake);
void readUff(const QString& path, Intake& intake);
void readMat(const QString& path, Intake& intake);
void readMat73(const QString& path, Intake& intake);
void readHdf5(const QString& path, Intake& intake);
void readNpy(const QString& path, Intake& intake);
void readNpz(const QString& path, Intake& intake);
void readWav(const QString& path, Intake& intake);
void readTdms(const QString& path, Intake& intake);

} // namespace bogie
