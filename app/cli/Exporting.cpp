#include "app/cli/Exporting.h"

#include "agentlib/audit/Trail.h"

#include <cstdio>
#include <unistd.h>

namespace sadna::cli {

Result<ExitStatus> runExport(QCommandLineParser &parser, const QStringList &arguments,
                             const QList<std::pair<QString, ExportFormat>> &formats)
{
    QStringList names;
    for (const auto &format : formats)
        names.append(format.first);
    parser.addPositionalArgument(u"ID"_s, Tr::tr("The conversation's id, or the start of it."));
    parser.addOption({u"format"_s, Tr::tr("One of: %1. The first is the default.").arg(names.join(", "_L1)),
                      u"FORMAT"_s, names.first()});
    const Result<QStringList> positional = parseArguments(parser, arguments, 1, 1);
    SADNA_TRY(positional);
    const QString name = parser.value(u"format"_s);
    if (!names.contains(name))
        return fail(Tr::tr("There is no format “%1”. Choose one of: %2.").arg(name, names.join(", "_L1)),
                    ErrorKind::Usage);

    const auto store = Store::open();
    SADNA_TRY(store);
    const ExportFormat format = formats[names.indexOf(name)].second;
    const Result<Exported> exported = exportConversation(**store, positional->first(), format);
    SADNA_TRY(exported);
    SADNA_TRY(printFile(exported->bytes));
    if (exported->isRedacted)
        printError(redactionNotice());
    if (format != ExportFormat::Markdown)
        printError(Tr::tr("Head hash after %1 events, to keep apart from the file: %2")
                       .arg(exported->events)
                       .arg(exported->head));
    return Success;
}

Result<ExitStatus> printFile(const QByteArray &bytes)
{
    if (isatty(STDOUT_FILENO))
        printLine(QString::fromUtf8(bytes).trimmed());
    else
        printBytes(bytes);
    if (std::ferror(stdout))
        return fail(Tr::tr("Cannot write the export: %1").arg(qt_error_string()));
    return Success;
}

} // namespace sadna::cli
