#include "agentlib/tools/extensions/FrontMatter.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace sadna {
namespace {

// People write these fields as prose, with ": ", "#" and brackets that YAML would refuse or cut at.
QString withProseQuoted(const QString &yaml)
{
    static const QRegularExpression prose(
        uR"(^((?:description|argument[-_]hint|when[-_]to[-_]use) *:)[ \t]+([^\s"'|>].*(?:\n+[ \t]+\S.*)*))"_s,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    QString quoted;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : prose.globalMatch(yaml)) {
        quoted += QStringView(yaml).sliced(copied, match.capturedStart() - copied);
        quoted += match.captured(1) + " '"_L1 + match.captured(2).trimmed().replace(u'\'', "''"_L1) + u'\'';
        copied = match.capturedEnd();
    }
    return quoted + yaml.sliced(copied);
}

std::optional<QStringList> valuesOf(const YAML::Node &node)
{
    if (node.IsScalar())
        return QStringList(QString::fromStdString(node.Scalar()).trimmed());
    if (!node.IsSequence() || !std::all_of(node.begin(), node.end(), std::mem_fn(&YAML::Node::IsScalar)))
        return std::nullopt;
    QStringList values;
    for (const YAML::Node &item : node)
        values.append(QString::fromStdString(item.Scalar()).trimmed());
    return values;
}

Result<> readFields(const QString &yaml, FrontMatter &file)
{
    constexpr qsizetype longest = 16'000;
    if (yaml.size() > longest)
        return fail(Tr::tr("its front matter is longer than %L1 characters").arg(longest));
    YAML::Node root;
    try {
        root = YAML::Load(withProseQuoted(QString(yaml).replace(QChar::Nbsp, u' ')).toStdString());
    } catch (const YAML::Exception &error) {
        return fail(Tr::tr("line %1 is not valid YAML: %2").arg(error.mark.line + 2).arg(error.msg.c_str()));
    }
    if (!root.IsMap() && !root.IsNull())
        return fail(Tr::tr("its front matter is not made of lines such as “name: value”"));
    for (const auto &field : root) {
        const QString name = QString::fromStdString(field.first.Scalar()).trimmed().toLower().replace(u'_', u'-');
        // The parser takes a line such as "tools:Read" for a name with no value, and the list would be lost.
        static const QRegularExpression plainName(uR"(\A[\w.-]+\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
        if (!name.contains(plainName))
            return fail(Tr::tr("line %1 is not like “name: value”").arg(field.first.Mark().line + 2));
        if (file.fields.contains(name))
            return fail(Tr::tr("it has the field “%1” twice").arg(name));
        if (!field.second.IsNull())
            file.fields.insert(name, valuesOf(field.second));
    }
    return {};
}

} // namespace

Result<QString> FrontMatter::text(const QString &name) const
{
    const std::optional<QStringList> values = fields.value(name, QStringList(QString()));
    if (!values || values->size() != 1)
        return fail(Tr::tr("its field “%1” must be one text").arg(name));
    return values->first();
}

Result<bool> FrontMatter::flag(const QString &name, bool fallback) const
{
    if (!fields.contains(name))
        return fallback;
    const QString value = text(name).value_or(QString()).toLower();
    const bool isSet = value == "true"_L1 || value == "yes"_L1;
    if (!isSet && value != "false"_L1 && value != "no"_L1)
        return fail(Tr::tr("its field “%1” must be true or false").arg(name));
    return isSet;
}

Result<std::optional<QStringList>> FrontMatter::words(const QString &name) const
{
    if (!fields.contains(name))
        return std::nullopt;
    const std::optional<QStringList> values = fields[name];
    if (!values)
        return fail(Tr::tr("its field “%1” must be a list of names").arg(name));
    static const QRegularExpression word(uR"([^\s,(]+(?:\([^)]*\))?)"_s);
    QStringList found;
    for (const QRegularExpressionMatch &match : word.globalMatch(values->join(u',')))
        found.append(match.captured());
    return found;
}

Result<FrontMatter> parseFrontMatter(QString text)
{
    text = text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n').trimmed();
    static const QRegularExpression fence(uR"(^---[^\S\n]*$)"_s, QRegularExpression::MultilineOption |
                                                                     QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch opening = fence.match(text);
    if (opening.capturedStart() != 0)
        return FrontMatter{.body = text};
    const QRegularExpressionMatch closing = fence.match(text, opening.capturedEnd());
    if (!closing.hasMatch())
        return fail(Tr::tr("its front matter has no closing line of “---”"));
    FrontMatter file{.body = text.sliced(closing.capturedEnd()).trimmed()};
    SADNA_TRY(readFields(text.first(closing.capturedStart()).sliced(opening.capturedEnd() + 1), file));
    return file;
}

} // namespace sadna
