// Shows a draft's attachments as chips above the prompt.
#pragma once

#include "ui/chat/composer/Attachments.h"

#include <QPointer>
#include <QWidget>

namespace sadna {

class AttachmentBar : public QWidget
{
    Q_OBJECT

public:
    explicit AttachmentBar(QWidget *parent);

    // May be null.
    void setAttachments(Attachments *attachments);

signals:
    // It has left the list. `text` is what the user wants in the field instead, if anything.
    void removed(const QString &text);

private:
    void rebuild();
    QWidget *makeChip(qsizetype index);

    QPointer<Attachments> m_attachments;
};

} // namespace sadna
