#include "agentlib/tools/notebook/Notebook.h"

#include "agentlib/core/Json.h"

#include <QJsonDocument>
#include <QUuid>

namespace sadna {
namespace {

QByteArray jsonString(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace

QString notebookText(const QJsonValue &value)
{
    return value.isArray() ? toStringList(value.toArray()).join(QString()) : value.toString();
}

Result<Notebook> Notebook::parse(const QByteArray &json)
{
    const Result<QJsonObject> root = parseJsonObject(json);
    if (!root)
        return fail(u"The notebook is not valid JSON: %1"_s.arg(root.error().message));
    const qsizetype opening = json.indexOf('{');
    const QList<JsonSpan> fields = valuesAt(json, opening);
    if (!root->value("cells"_L1).isArray() || std::ranges::count(fields, "cells", &JsonSpan::key) != 1)
        return fail(u"The file is not a Jupyter notebook of format 4: it needs one list of cells."_s);
    Notebook notebook;
    notebook.m_json = json;
    notebook.m_cells = root->value("cells"_L1).toArray();
    if (!std::ranges::all_of(notebook.m_cells.toVariantList(), &QVariant::canConvert<QVariantMap>))
        return fail(u"The notebook has a cell that is not a JSON object."_s);
    notebook.m_list = *std::ranges::find(fields, "cells", &JsonSpan::key);
    notebook.m_spans = valuesAt(json, notebook.m_list.begin);
    notebook.m_firstBreak = json.first(json.indexOf('"')).sliced(opening + 1);
    constexpr int firstWithIds = 5;
    notebook.m_hasIds = root->value("nbformat_minor"_L1).toInt() >= firstWithIds;
    return notebook;
}

QString Notebook::idOf(qsizetype index) const
{
    return cell(index).value("id"_L1).toString(u"cell-%1"_s.arg(index));
}

Result<qsizetype> Notebook::indexOf(const QString &id) const
{
    QList<qsizetype> found;
    for (qsizetype index = 0; index < cellCount(); ++index) {
        if (idOf(index) == id)
            found.append(index);
    }
    if (found.size() != 1)
        return fail(u"%1 cells have the id “%2”. Read shows the ids."_s.arg(found.size()).arg(id));
    return found.first();
}

QByteArray Notebook::lineAt(int depth) const
{
    const qsizetype lineEnd = m_firstBreak.lastIndexOf('\n') + 1;
    return lineEnd == 0 ? QByteArray() : m_firstBreak.first(lineEnd) + m_firstBreak.sliced(lineEnd).repeated(depth);
}

QByteArray Notebook::cellText(Fields fields, const QString &type, const QString &source) const
{
    const auto keyOf = &Fields::value_type::first;
    const auto set = [&](const QByteArray &key, const QByteArray &value) {
        if (const auto found = std::ranges::find(fields, key, keyOf); found != fields.end())
            found->second = value;
        else // Jupyter keeps the keys sorted
            fields.insert(std::ranges::find_if(fields, [&](const auto &field) { return field.first > key; }),
                          {key, value});
    };
    QByteArrayList lines;
    for (qsizetype begin = 0, end = 0; begin < source.size(); begin = end) {
        end = source.indexOf(u'\n', begin) + 1;
        end = end > 0 ? end : source.size();
        lines.append(lineAt(4) + jsonString(source.sliced(begin, end - begin)));
    }
    set("cell_type", jsonString(type));
    set("source", lines.isEmpty() ? "[]" : '[' + lines.join(',') + lineAt(3) + ']');
    const bool isCode = type == "code"_L1;
    if (isCode) {
        set("execution_count", "null");
        set("outputs", "[]");
    }
    QByteArrayList members;
    for (const auto &[key, value] : std::as_const(fields)) {
        if (isCode ? key != "attachments" : key != "execution_count" && key != "outputs")
            members.append(lineAt(3) + '"' + key + (lineAt(0).isEmpty() ? "\":" : "\": ") + value);
    }
    return '{' + members.join(',') + lineAt(2) + '}';
}

QByteArray Notebook::withReplaced(qsizetype index, const QString &type, const QString &source) const
{
    const JsonSpan &span = m_spans[index];
    Fields fields;
    for (const JsonSpan &field : valuesAt(m_json, span.begin))
        fields.append({field.key, m_json.sliced(field.begin, field.end - field.begin)});
    return m_json.first(span.begin) + cellText(fields, type, source) + m_json.sliced(span.end);
}

QByteArray Notebook::withInserted(qsizetype index, const QString &type, const QString &source) const
{
    Fields fields = {{"metadata", "{}"}};
    // Made from the content, so that the diff that the user approves is the one that is written.
    const QUuid id = QUuid::createUuidV5({}, m_json + source.toUtf8());
    if (m_hasIds)
        fields.prepend({"id", jsonString(id.toString(QUuid::Id128).left(8))});
    const QByteArray text = lineAt(2) + cellText(fields, type, source);
    if (m_spans.isEmpty())
        return m_json.first(m_list.begin) + '[' + text + lineAt(1) + ']' + m_json.sliced(m_list.end);
    if (index == 0)
        return QByteArray(m_json).insert(m_list.begin + 1, text + ',');
    return QByteArray(m_json).insert(m_spans[index - 1].end, ',' + text);
}

QByteArray Notebook::without(qsizetype index) const
{
    if (m_spans.size() == 1)
        return m_json.first(m_list.begin) + "[]" + m_json.sliced(m_list.end);
    if (index == 0)
        return m_json.first(m_spans[0].begin) + m_json.sliced(m_spans[1].begin);
    return m_json.first(m_spans[index - 1].end) + m_json.sliced(m_spans[index].end);
}

} // namespace sadna
