# The standard for a book's barcode asks for this face.
code: OCRB.otf
