// Something that goes with a prompt: an image, a PDF, a text file or a long paste.
#pragma once

#include "agentlib/core/Event.h"

#include <QImage>

namespace sadna {

struct Attachment {
    QString name;
    std::optional<Image> media; // an image or a PDF
    QString text;               // otherwise; as the prompt will hold it
    QImage thumbnail;
};

Attachment pastedText(const QString &text);
// One that has been sent or queued before.
Attachment attachmentOf(const Image &media);

// These wait for the disk and for child processes.
Result<Attachment> attachFile(const QString &path, const QString &project);
Result<Attachment> attachPicture(const QImage &picture);

Prompt promptWith(const QString &text, const QList<Attachment> &attachments);

} // namespace sadna
