// Standard output and error. On a terminal, text from models and tools cannot act as control codes.
#pragma once

#include "agentlib/core/Error.h"

#include <QJsonValue>

namespace sadna::cli {

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2 };

void printLine(const QString &text);
void printJson(const QJsonValue &json);
void printBytes(const QByteArray &bytes);
void printError(const QString &text, bool endsLine = true);

// Prints the error and returns the exit status that goes with it.
ExitStatus report(const Error &error);

} // namespace sadna::cli
