// Seeded input for property tests.
#pragma once

#include <QRandomGenerator>
#include <QString>

namespace sadna::test {

// Up to eight pieces that tend to break encoders: quotes, controls, marks, markup, formulas and half an emoji.
QString awkwardText(QRandomGenerator &random);

// The same bytes with a few cut, repeated or replaced.
QByteArray mutated(QByteArray bytes, QRandomGenerator &random);

} // namespace sadna::test
