# The digits under a barcode are for people to read, and these are plain.
code: Inter-Regular.otf
