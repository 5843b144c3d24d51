#include "app/cli/Command.h"

#include <QFileInfo>

namespace sadna::cli {

Result<QStringList> parseArguments(QCommandLineParser &parser, const QStringList &arguments, qsizetype fewest,
                                   qsizetype most)
{
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Show this help."));
    parser.addOption(help);
    const auto misuse = [](const QString &cause) {
        return fail(Tr::tr("%1 See --help.").arg(cause), ErrorKind::Usage);
    };
    if (!parser.parse(QStringList{u"sadna-cli"_s} + arguments))
        return misuse(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp();
    QStringList positional = parser.positionalArguments();
    if (positional.size() < fewest)
        return misuse(Tr::tr("An argument is missing."));
    if (positional.size() > most)
        return misuse(Tr::tr("Unexpected argument “%1”. Put text with spaces in quotes.").arg(positional[most]));
    return positional;
}

Result<int> countOption(const QCommandLineParser &parser, const QString &name)
{
    const int count = parser.value(name).toInt();
    if (count < 1)
        return fail(Tr::tr("--%1 must be a whole number above 0, not “%2”.").arg(name, parser.value(name)),
                    ErrorKind::Usage);
    return count;
}

Result<QString> projectFolder(const QString &path)
{
    const QFileInfo folder(path);
    if (!folder.isDir())
        return fail(Tr::tr("%1 is not a folder.").arg(path), ErrorKind::Usage);
    return folder.canonicalFilePath();
}

} // namespace sadna::cli
