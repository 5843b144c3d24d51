#include "agentlib/automation/yaml/YamlText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sadna::automation {
namespace {

constexpr qsizetype longestFlowList = 90;

QString oneLineScalar(const QString &text, bool mayBePlain, bool isInFlow)
{
    static const QRegularExpression safe(
        uR"(\A(?!(?i:null|~|\.\.\..*)\z)(?:[\p{L}\p{N}_./~$(]|-\d)(?:(?!: | #)[^\p{C}\p{Zl}\p{Zp}])*(?<![\s:])\z)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression flowSign(uR"([,\[\]{}?:])"_s);
    if (mayBePlain && text.size() < 1000 && safe.match(text).hasMatch() && !(isInFlow && text.contains(flowSign)))
        return text;
    // A JSON string is a YAML string.
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

bool fitsLiteralBlock(const QString &text)
{
    static const QRegularExpression awkward(uR"(\A\s|\s\n\z|[ \t]\z|\n[ \t]+\n|[^\P{C}\n\t])"_s);
    return text.contains(u'\n') && !text.contains(awkward);
}

// Empty unless it fits on the line of its key.
QString inlineText(const Yaml &yaml)
{
    if (yaml.isNothing())
        return u"null"_s;
    if (yaml.kind == Yaml::Kind::Scalar)
        return fitsLiteralBlock(yaml.text) ? QString() : oneLineScalar(yaml.text, yaml.isPlain, false);
    if (yaml.kind == Yaml::Kind::Map)
        return yaml.items.empty() ? u"{}"_s : QString();
    QStringList items;
    for (const Yaml &item : yaml.items) {
        if (item.kind != Yaml::Kind::Scalar || item.text.contains(u'\n'))
            return {};
        items.append(oneLineScalar(item.text, item.isPlain, true));
    }
    const QString flow = u'[' + items.join(", "_L1) + u']';
    return flow.size() <= longestFlowList ? flow : QString();
}

void writeItems(QString &out, const Yaml &yaml, const QString &indent, bool continuesLine)
{
    const QString deeper = indent + "  "_L1;
    for (const Yaml &item : yaml.items) {
        out += std::exchange(continuesLine, false) ? QString() : indent;
        out += yaml.kind == Yaml::Kind::List ? u"-"_s : oneLineScalar(item.key, true, false) + u':';
        if (const QString line = inlineText(item); !line.isEmpty()) {
            out += u' ' + line + u'\n';
        } else if (item.kind == Yaml::Kind::Scalar) {
            const bool endsLine = item.text.endsWith(u'\n');
            out += endsLine ? " |\n"_L1 : " |-\n"_L1;
            for (const QString &each : item.text.chopped(endsLine ? 1 : 0).split(u'\n'))
                out += (each.isEmpty() ? each : deeper + each) + u'\n';
        } else {
            const bool sharesLine = yaml.kind == Yaml::Kind::List;
            out += sharesLine ? u' ' : u'\n';
            writeItems(out, item, deeper, sharesLine);
        }
    }
}

} // namespace

QString yamlText(const Yaml &yaml)
{
    QString out;
    writeItems(out, yaml, {}, false);
    return out;
}

Result<QString> withEntry(const QString &text, const QString &key, const Yaml &value)
{
    const Result<Yaml> root = parseYaml(text);
    SADNA_TRY(root);
    QStringList lines = text.split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    const auto entry = std::ranges::find_if(root->items, [&](const Yaml &item) { return item.hasKey(key); });
    const qsizetype first = entry == root->items.end() ? lines.size() : entry->line - 1;
    qsizetype end = entry == root->items.end() || entry + 1 == root->items.end() ? lines.size() : entry[1].line - 1;
    // The comments and blank lines before the next key belong to that one.
    while (end > first + 1 && (lines[end - 1].trimmed().isEmpty() || lines[end - 1].startsWith(u'#')))
        --end;

    Yaml alone;
    alone.set(key, value);
    const auto joined = [](const QStringList &part) { return part.isEmpty() ? QString() : part.join(u'\n') + u'\n'; };
    const QString spliced = joined(lines.mid(0, first)) + yamlText(alone) + joined(lines.mid(end));

    // A file in braces, or indented as a whole, has no lines to splice.
    Yaml wanted = *root;
    wanted.set(key, value);
    const Result<Yaml> got = parseYaml(spliced);
    return got && yamlText(*got) == yamlText(wanted) ? spliced : yamlText(wanted);
}

} // namespace sadna::automation
