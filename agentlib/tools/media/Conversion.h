// Runs the programs that parse untrusted images, PDFs and pages, so that a bad file cannot hang or crash Sadna.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Error.h"

#include <QStringList>

namespace sadna {

// The path of the sadna-convert program.
QString converterProgram();

// What the program prints for this input. A failure has the program's own last words as its message.
Result<QByteArray> convertWith(const QString &program, const QStringList &arguments, const QByteArray &input,
                               const Cancellation &cancellation);

} // namespace sadna
