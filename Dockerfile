# Any image with bash, make, a C compiler and a Rust that scripts/setup can complete.
ARG BUILDER=docker.io/library/rust:1.96-bookworm

FROM ${BUILDER} AS build
WORKDIR /src
COPY . .
RUN make dist
# The binary needs only the C libraries, so they are all that the image holds beside it.
RUN mkdir /image \
    && cp dist/calcudoku /image \
    && ldd dist/calcudoku | grep -o '/[^ ]*' | xargs cp --dereference --parents --target-directory /image

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENV CALCUDOKU_ADDR=0.0.0.0:3000
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/calcudoku", "health"]
ENTRYPOINT ["/calcudoku"]
CMD ["serve"]
