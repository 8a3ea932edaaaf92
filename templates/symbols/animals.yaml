# The pictures in the folder `animals`, in the order of the digits. A small grid takes the first ones.
pictures: [cat, fish, owl, frog, pig, duck, rabbit, ladybird, elephant]
