// What the fuzz targets share. A target takes any bytes, and ends the program if a promise of its parser is broken.
#pragma once

#include <QByteArray>

namespace sadna::fuzz {

bool addTarget(const char *name, void (*run)(const QByteArray &input));

// Changes one value in the JSON that `input` is, or that one of its lines ends in. Empty if it finds none.
QByteArray withJsonMutated(const QByteArray &input, unsigned seed);

} // namespace sadna::fuzz

// The target's first inputs are in seeds/NAME.
#define SADNA_FUZZ(name)                                                                                               \
    void name##Target(const QByteArray &input);                                                                        \
    const bool name##IsAdded = addTarget(#name, name##Target);                                                         \
    void name##Target(const QByteArray &input)

#define SADNA_EXPECT(condition) ((condition) ? void() : qFatal("%s:%d: expected %s", __FILE__, __LINE__, #condition))
