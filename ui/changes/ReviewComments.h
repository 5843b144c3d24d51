// The user's comments on lines of diffs, gathered to be sent as one message.
#pragma once

#include "ui/changes/FileDiff.h"

namespace sadna {

class ReviewComments
{
public:
    // `lines` are indexes into the diff's lines. A comment belongs to the last of them; an empty text removes it.
    void set(const FileDiff &diff, const QList<int> &lines, const QString &text);
    // By the line that each belongs to.
    QMap<int, QString> on(const FileDiff &diff) const;

    qsizetype count() const { return m_comments.size(); }
    QString message(const QString &project) const;

private:
    struct Comment {
        QString versions;
        int line = 0;
        QString path;
        QString place;
        QString quote;
        QString text;
    };

    QList<Comment> m_comments;
};

// The numbers of the first and last of these lines in the new version or, if it has none of them, in the old.
struct LineSpan {
    int first = 0;
    int last = 0;
    bool isOld = false;
};

LineSpan spanOf(const FileDiff &diff, const QList<int> &lines);

} // namespace sadna
