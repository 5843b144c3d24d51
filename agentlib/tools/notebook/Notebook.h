// A Jupyter notebook. A change gives the new text of the file, in which only the cell concerned differs.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/tools/notebook/JsonSpans.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sadna {

class Notebook
{
public:
    static Result<Notebook> parse(const QByteArray &json);

    qsizetype cellCount() const { return m_cells.size(); }
    QJsonObject cell(qsizetype index) const { return m_cells[index].toObject(); }
    // The cell's own id or, in the older format that has none, "cell-" and its index.
    QString idOf(qsizetype index) const;
    Result<qsizetype> indexOf(const QString &id) const;

    // The old output goes, since it is no longer that of the code.
    QByteArray withReplaced(qsizetype index, const QString &type, const QString &source) const;
    QByteArray withInserted(qsizetype index, const QString &type, const QString &source) const;
    QByteArray without(qsizetype index) const;

private:
    using Fields = QList<std::pair<QByteArray, QByteArray>>;

    QByteArray cellText(Fields fields, const QString &type, const QString &source) const;
    QByteArray lineAt(int depth) const;

    QByteArray m_json;
    QJsonArray m_cells;
    JsonSpan m_list;
    QList<JsonSpan> m_spans;
    QByteArray m_firstBreak; // what the file has before its first key: a line end and one indent, or nothing
    bool m_hasIds = false;
};

// A notebook gives a text either whole or as a list of lines.
QString notebookText(const QJsonValue &value);

} // namespace sadna
