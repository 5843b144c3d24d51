#include "ui/changes/ReviewComments.h"

namespace sadna {
namespace {

QString quoteOf(const FileDiff &diff, const QList<int> &lines)
{
    constexpr qsizetype mostLines = 40;
    QString quote;
    for (const int index : lines.first(std::min(lines.size(), mostLines))) {
        const ShownLine &line = diff.lines[index];
        quote += (line.isAdded() ? u'+' : line.isRemoved() ? u'-' : u' ') + line.decoded() + u'\n';
    }
    if (lines.size() > mostLines)
        quote += u" …\n"_s;
    QString fence = u"```"_s;
    while (quote.contains(fence))
        fence += u'`';
    return fence + "diff\n"_L1 + quote + fence;
}

QString placeOf(const LineSpan &span)
{
    const QString lines =
        span.first == span.last ? u"line %1"_s.arg(span.first) : u"lines %1-%2"_s.arg(span.first).arg(span.last);
    return span.isOld ? lines + " of the old version"_L1 : lines;
}

} // namespace

LineSpan spanOf(const FileDiff &diff, const QList<int> &lines)
{
    LineSpan span{.isOld = std::ranges::all_of(lines, [&](int line) { return diff.lines[line].isRemoved(); })};
    for (const int line : lines) {
        if (const int number = span.isOld ? diff.lines[line].oldNumber : diff.lines[line].newNumber) {
            span.first = span.first > 0 ? span.first : number;
            span.last = number;
        }
    }
    return span;
}

void ReviewComments::set(const FileDiff &diff, const QList<int> &lines, const QString &text)
{
    const QString versions = versionsKey(diff.change);
    m_comments.removeIf([&](const Comment &old) { return old.versions == versions && old.line == lines.last(); });
    if (!text.isEmpty())
        m_comments.append(
            {versions, lines.last(), diff.change.path, placeOf(spanOf(diff, lines)), quoteOf(diff, lines), text});
}

QMap<int, QString> ReviewComments::on(const FileDiff &diff) const
{
    const QString versions = versionsKey(diff.change);
    QMap<int, QString> texts;
    for (const Comment &comment : m_comments) {
        if (comment.versions == versions)
            texts.insert(comment.line, comment.text);
    }
    return texts;
}

QString ReviewComments::message(const QString &project) const
{
    QString message = u"Please address these comments on your changes."_s;
    for (const Comment &comment : m_comments)
        message += u"\n\n%1, %2:\n%3\n%4"_s.arg(displayPath(comment.path, project), comment.place, comment.quote,
                                                comment.text);
    return message;
}

} // namespace sadna
