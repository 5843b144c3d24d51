#include "agentlib/audit/InertMarkdown.h"

#include <QRegularExpression>

#include <cmark-gfm.h>

namespace sadna {
namespace {

using namespace Qt::StringLiterals;

struct Survey {
    bool isActive = false; // it has HTML or an image
    QSet<qsizetype> codeLines;
};

Survey survey(const QString &markdown)
{
    const QByteArray bytes = markdown.toUtf8();
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> tree(
        cmark_parse_document(bytes.constData(), bytes.size(), CMARK_OPT_DEFAULT), cmark_node_free);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(tree.get()), cmark_iter_free);
    Survey found;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk.get());
        const cmark_node_type type = cmark_node_get_type(node);
        found.isActive |= type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE || type == CMARK_NODE_IMAGE;
        for (int line = cmark_node_get_start_line(node);
             type == CMARK_NODE_CODE_BLOCK && line <= cmark_node_get_end_line(node); ++line)
            found.codeLines.insert(line - 1);
    }
    return found;
}

QString withMarkupEscaped(const QString &markdown, const QSet<qsizetype> &codeLines)
{
    // What is escaped already, and a span of code, are passed over.
    static const QRegularExpression opening(uR"((?:\\.|(`++).+?(?<!`)\1(?!`))(*SKIP)(*FAIL)|(<|!(?=\[)))"_s);
    QStringList lines = markdown.split(u'\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!codeLines.contains(index))
            lines[index].replace(opening, uR"(\\2)"_s);
    }
    return lines.join(u'\n');
}

// A reply that was cut off inside a code block would swallow the rest of the document.
QString withFenceClosed(const QString &markdown)
{
    static const QRegularExpression fenceLine(uR"(^ {0,3}(`{3,}|~{3,})([^`\n]*)$)"_s,
                                              QRegularExpression::MultilineOption);
    QString open;
    for (const QRegularExpressionMatch &line : fenceLine.globalMatch(markdown)) {
        if (open.isEmpty())
            open = line.captured(1);
        else if (line.captured(1).startsWith(open) && line.captured(2).trimmed().isEmpty())
            open.clear();
    }
    return open.isEmpty() ? markdown : markdown + u'\n' + open;
}

} // namespace

QString inertMarkdown(const QString &markdown)
{
    const Survey found = survey(markdown);
    if (!found.isActive)
        return withFenceClosed(markdown);
    const QString escaped = withMarkupEscaped(markdown, found.codeLines);
    return survey(escaped).isActive ? fenced(markdown) : withFenceClosed(escaped);
}

QString fenced(const QString &text, const QString &language)
{
    qsizetype longest = 2;
    qsizetype run = 0;
    for (const QChar c : text) {
        run = c == u'`' ? run + 1 : 0;
        longest = qMax(longest, run);
    }
    const QString fence(longest + 1, u'`');
    return fence + language + u'\n' + text + (text.endsWith(u'\n') ? ""_L1 : "\n"_L1) + fence;
}

} // namespace sadna
