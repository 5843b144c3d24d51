#include "app/cli/Console.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"

#include <QJsonDocument>

#include <cstdio>
#include <unistd.h>

namespace sadna::cli {
namespace {

void writeTo(FILE *stream, const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, std::size_t(bytes.size()), stream);
    std::fflush(stream);
}

void writeText(FILE *stream, QString text)
{
    if (isatty(fileno(stream))) {
        text = stripAnsi(std::move(text));
        text.removeIf([](QChar c) { return c.category() == QChar::Other_Control && c != u'\n' && c != u'\t'; });
    }
    writeTo(stream, text.toUtf8());
}

} // namespace

void printLine(const QString &text)
{
    writeText(stdout, text + u'\n');
}

void printJson(const QJsonValue &json)
{
    const QJsonDocument document = json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
    printBytes(withoutLoneSurrogates(document.toJson(QJsonDocument::Compact)) + '\n');
}

void printBytes(const QByteArray &bytes)
{
    writeTo(stdout, bytes);
}

void printError(const QString &text, bool endsLine)
{
    writeText(stderr, endsLine ? text + u'\n' : text);
}

ExitStatus report(const Error &error)
{
    printError("sadna-cli: "_L1 + error.message);
    return error.kind == ErrorKind::Usage ? WrongUsage : Failure;
}

} // namespace sadna::cli
