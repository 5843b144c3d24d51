// The one translation context of the engine. Text addressed to the model is not translated.
#pragma once

#include <QCoreApplication>
#include <QString>

namespace sadna {

using namespace Qt::StringLiterals;

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(sadna::Tr)
};

} // namespace sadna
